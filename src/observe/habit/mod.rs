//! Groups one person's requests into habits.
