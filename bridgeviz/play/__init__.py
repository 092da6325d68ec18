"""Play orders of a deal: bounds, an estimate and the exact count."""
