"""Each check yields findings, and leaves the site as it was."""
