"""One file of a runtime fails while another is still on its way."""

from contextlib import contextmanager


@contextmanager
def failing_before(context, failing, late):
    """The late file arrives when the block ends. The failing one goes on failing."""
    held = []
    context.route(failing, lambda route: route.fulfill(status=503))
    context.route(late, lambda route: held.append(route))
    yield
    while not held:
        context.pages[0].wait_for_timeout(50)
    with context.expect_event("requestfinished", lambda it: it.url == held[-1].request.url):
        held[-1].continue_()
    context.unroute(late)
