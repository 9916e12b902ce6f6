servers: [slow_shard]
game:
  remedies:
    bandage: {seconds: 14}  # as measured
  potions:
    heal_potion: {locks: 10s}
