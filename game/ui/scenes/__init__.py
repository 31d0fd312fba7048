"""The screens. A scene only shows things and passes on requests."""
