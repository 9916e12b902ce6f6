steps:
  - deliver my goods saying "<brings_a_delivery>"
