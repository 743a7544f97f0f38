"""`lecture preview`: a page on loopback that plays a draft and follows every save."""
