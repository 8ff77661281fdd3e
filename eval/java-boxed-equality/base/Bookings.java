import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

public class Bookings {
    private final Map<Long, Booking> byId = new ConcurrentHashMap<>();

    public void cancel(User user, Booking booking) {
        byId.remove(booking.id());
    }
}
