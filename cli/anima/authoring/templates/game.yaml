# Where your shard differs from the bundled game facts. Give only what differs, as in:
#
# vendors:
#   tinker:
#     sells:
#       shovel: {price: 20}
about: How this shard differs.
