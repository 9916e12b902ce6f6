"""What has happened nearby that is worth talking about."""
