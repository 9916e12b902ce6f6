at: [4439, 1154, 0]
town: Moonglow
fixtures:
  - {item: forge, at: [4440, 1154, 0]}
  - {item: anvil, at: [4438, 1154, 0]}
