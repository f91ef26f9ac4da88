settings:
  schedule.hour.morning: 8
