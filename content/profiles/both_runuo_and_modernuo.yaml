servers: [runuo, modernuo]
game:
  movement: {steps_per_stamina: 16}
