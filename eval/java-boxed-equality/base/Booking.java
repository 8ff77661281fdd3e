public record Booking(Long id, Long ownerId) {}
