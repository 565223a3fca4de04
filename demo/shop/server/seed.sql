INSERT INTO products VALUES
  ('commuter', 'Commuter', '通勤双肩包', 29900, 620, 18, 14),
  ('rolltop', 'Rolltop', '卷口防水包', 39900, 780, 24, 16),
  ('tote', 'Market Tote', '帆布托特包', 15900, 340, 15, 13),
  ('weekender', 'Weekender', '周末旅行袋', 52900, NULL, 38, 16),
  ('sling', 'City Sling', '轻便斜挎包', 12900, 210, 4, NULL);

INSERT INTO stock VALUES ('commuter', 12), ('rolltop', 5), ('tote', 31), ('weekender', 3), ('sling', 0);

INSERT INTO tenants VALUES ('a', 'Company A', '甲公司'), ('b', 'Company B', '乙公司');

INSERT INTO tickets VALUES
  ('A-1042', 'a', 'open', date('now', '-1 days'), 'Logo print on 40 totes', '40 个托特包加印标志',
    'The artwork has arrived. A proof is being made.', '图稿已收到，正在打样。'),
  ('A-1039', 'a', 'open', date('now', '-4 days'), 'Invoice has the old address', '发票地址未更新',
    'A corrected invoice is with accounts.', '财务正在重开发票。'),
  ('A-1027', 'a', 'closed', date('now', '-19 days'), 'Broken zip on a Commuter', '通勤双肩包拉链损坏',
    'The zip was replaced and the bag sent back.', '已更换拉链并寄回。'),
  ('B-2210', 'b', 'open', date('now', '-2 days'), 'Two cartons missing', '到货少了两箱',
    'The carrier is tracing them.', '承运商正在查找。'),
  ('B-2198', 'b', 'open', date('now', '-9 days'), 'Quote for 120 Rolltops', '120 个卷口防水包询价',
    'The quote is waiting for a signature.', '报价单待签字。');
