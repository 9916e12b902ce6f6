# Details about creatures that `anima import` cannot read from a server's files.
creatures:
  timber_wolf: {eats: [meat]}
  orc: {drops: {old_footwear: 100%}}
  pack_horse: {carries: 1600}
  pack_llama: {carries: 1600}
