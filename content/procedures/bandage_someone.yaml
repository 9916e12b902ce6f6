takes: {patient: thing}
needs: pack.bandage > 0
steps:
  - perform bandage on patient
