servers: [servuo]
from: aos
before: tol
game:
  server: {action_delay: 1s}
  pacing: {between_actions: 1100ms}
