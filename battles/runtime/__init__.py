"""What a process runs beside its battles: jobs, the scheduler, notices and presence."""
