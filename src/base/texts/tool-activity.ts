export const activityMessages = {
  en: {
    'activity.label': 'Tool calls',
    'activity.empty': 'No calls yet.',
    'activity.running': 'Running',
    'activity.succeeded': 'Succeeded',
    'activity.failed': 'Failed',
    'activity.duration': '{ms} ms',
  },
  zh: {
    'activity.label': '工具调用',
    'activity.empty': '暂无调用。',
    'activity.running': '进行中',
    'activity.succeeded': '成功',
    'activity.failed': '失败',
    'activity.duration': '{ms} 毫秒',
  },
};

export type ActivityKey = keyof typeof activityMessages.en;
