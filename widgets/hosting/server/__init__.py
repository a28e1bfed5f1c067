"""What makes Voilà fit for a class: kernels that wait their turn, a cap, and a guard."""
