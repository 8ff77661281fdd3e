pub struct Ticket {
    pub id: u32,
    pub title: String,
}

pub fn row(ticket: &Ticket) -> String {
    const WIDTH: usize = 60;
    let title = match ticket.title.chars().count() {
        0..=WIDTH => ticket.title.clone(),
        _ => format!("{}…", &ticket.title[..WIDTH - 1]),
    };
    format!("#{:<6} {title}", ticket.id)
}
