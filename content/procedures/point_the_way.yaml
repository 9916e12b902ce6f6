takes: {spot: place}
steps:
  - say "<the_way_there>"
