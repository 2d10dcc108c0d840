"""From clean text, or whatever a reader pasted, to data."""
