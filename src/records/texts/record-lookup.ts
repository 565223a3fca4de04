import type { Messages } from '../../base/wording/types.js';

const en = {
  'records.caption': 'Records',
  'records.id': 'ID',
  'records.open': 'Open {id}',
  'records.one': '1 record',
  'records.count': '{count} records',
  'records.of': '{count} of {total} records',
  'records.some': 'Records on this page: {count}',
  'records.range': '{first}–{last}',
  'records.end': 'No more records',
  'records.unsorted': 'Could not be sorted',
  'records.actions': 'Actions',
  'records.time': 'As of {time}',
  'records.undated': 'Last update unknown',
  'records.zero': 'No records found',
  'records.unknown': 'This does not mean that there are no records.',
  'records.denied': 'You are not allowed to see these records.',
  'records.invalid-arguments': 'Change the query and try again.',
  'records.previous': 'Previous',
  'records.next': 'Next',
  'records.page': 'Page',
};

export type RecordsKey = keyof typeof en;

export const recordsMessages: Messages<RecordsKey> = {
  en,
  zh: {
    'records.caption': '记录',
    'records.id': '编号',
    'records.open': '打开 {id}',
    'records.one': '共 1 条记录',
    'records.count': '共 {count} 条记录',
    'records.of': '本页 {count} 条，共 {total} 条记录',
    'records.some': '本页 {count} 条记录',
    'records.range': '第 {first}–{last} 条',
    'records.end': '没有更多记录',
    'records.unsorted': '未能排序',
    'records.actions': '操作',
    'records.time': '数据截至 {time}',
    'records.undated': '更新时间未知',
    'records.zero': '没有符合条件的记录',
    'records.unknown': '这不代表没有记录。',
    'records.denied': '你不能查看这些记录。',
    'records.invalid-arguments': '请修改查询条件后重试。',
    'records.previous': '上一页',
    'records.next': '下一页',
    'records.page': '页码',
  },
};
