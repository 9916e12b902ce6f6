# Many characters at once. Preview them with `anima simulate ${id}`.
members:                    # add new groups at the end, because each character's name depends on its position here
  - {persona: ${persona}, count: 5}
crowd: {anywhere: 8}        # the most characters at any one place
# time_zone: Europe/London
# presence: [...]           # 24 percentages: how many are online in each hour, starting at midnight
