CREATE TABLE IF NOT EXISTS products (
  id TEXT PRIMARY KEY,
  name_en TEXT NOT NULL,
  name_zh TEXT NOT NULL,
  price_fen INTEGER NOT NULL, -- Whole minor units of CNY.
  weight_grams INTEGER, -- NULL: nobody has weighed it.
  capacity_liters REAL,
  laptop_inches REAL -- NULL: it has no laptop sleeve.
) STRICT;

CREATE TABLE IF NOT EXISTS stock (
  product_id TEXT PRIMARY KEY REFERENCES products,
  quantity INTEGER NOT NULL
) STRICT;

CREATE TABLE IF NOT EXISTS tenants (
  id TEXT PRIMARY KEY,
  name_en TEXT NOT NULL,
  name_zh TEXT NOT NULL
) STRICT;

CREATE TABLE IF NOT EXISTS tickets (
  id TEXT PRIMARY KEY,
  tenant_id TEXT NOT NULL REFERENCES tenants,
  status TEXT NOT NULL CHECK (status IN ('open', 'closed')),
  opened_on TEXT NOT NULL,
  subject_en TEXT NOT NULL,
  subject_zh TEXT NOT NULL,
  note_en TEXT NOT NULL,
  note_zh TEXT NOT NULL
) STRICT;

-- The key that signs login cookies. It is kept so that a login outlasts a restart.
CREATE TABLE IF NOT EXISTS cookie_keys (key TEXT NOT NULL) STRICT;

CREATE TABLE IF NOT EXISTS logins (
  id TEXT PRIMARY KEY,
  tenant_id TEXT NOT NULL REFERENCES tenants
) STRICT;

CREATE TABLE IF NOT EXISTS reminders (
  ticket_id TEXT NOT NULL REFERENCES tickets,
  question_id TEXT NOT NULL, -- The message that asked for it. With the ticket, it is the idempotency key.
  sent_at TEXT NOT NULL,
  PRIMARY KEY (ticket_id, question_id)
) STRICT;
