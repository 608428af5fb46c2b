"""Running a server: its folders, keys, proxies, web server and backups."""
