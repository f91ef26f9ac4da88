//! Each agent runtime's jobs, skills and profiles.
