about: Before Third Dawn, you pick what to craft from rows of pictures.
servers: [modernuo]
before: uotd
game:
  crafts:
    blacksmithy: {item_menus: true}
    carpentry: {item_menus: true}
    tailoring: {item_menus: true}
    tinkering: {item_menus: true}
