"""The site's own pages, and what joins the apps' pages into one site."""
