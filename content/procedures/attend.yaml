about: Keeps with the employer for a moment, or stands where it was told to stay.
steps:
  - if memory.order == 'stay':
      - wait 2s
      - succeed
  - follow employer.person for 2s or else: wait 2s
