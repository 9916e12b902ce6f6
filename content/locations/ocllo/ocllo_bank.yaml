about: The town as it is on Felucca. On Trammel, newer clients have New Haven on this island instead.
at: [3695, 2511, 0]
town: Ocllo
vendors:
  - {vendor: banker, at: [3695, 2511, 0]}
