takes: {gear: item}
steps:
  - equip gear
