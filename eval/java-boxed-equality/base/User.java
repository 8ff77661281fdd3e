public record User(Long id, boolean admin) {}
