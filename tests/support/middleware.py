from trainers.views.repeats import RepeatedFormMiddleware


class SyncRepeatedForms(RepeatedFormMiddleware):
    """The asynchronous part only guards against a hang-up, which a test client never makes."""

    sync_capable = True
