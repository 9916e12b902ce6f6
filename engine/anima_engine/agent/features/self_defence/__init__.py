"""Who has attacked whom, and what the law then allows."""
