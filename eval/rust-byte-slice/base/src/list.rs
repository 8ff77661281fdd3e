pub struct Ticket {
    pub id: u32,
    pub title: String,
}

pub fn row(ticket: &Ticket) -> String {
    format!("#{:<6} {}", ticket.id, ticket.title)
}
