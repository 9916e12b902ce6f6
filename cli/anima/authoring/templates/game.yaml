# Game facts that are different on your shard. Write only what differs, as in:
#
# vendors:
#   tinker:
#     sells:
#       shovel: {price: 20}
about: How this shard differs.
