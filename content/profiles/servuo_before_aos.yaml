servers: [servuo]
before: aos
game:
  trade: {no_menus: true}
