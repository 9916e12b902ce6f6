servers: [runuo, modernuo]
game:
  movement: {steps_per_stamina: 16}
  server:
    names: {refused_in_accounts: '<>:"/\|?*'}
