//! The addresses at which others may reach this machine.

use std::io;
use std::net::{IpAddr, Ipv4Addr, UdpSocket};

/// An address that is set aside for documentation, so that only the default route leads to it.
const FAR_AWAY: (Ipv4Addr, u16) = (Ipv4Addr::new(203, 0, 113, 1), 9);

#[derive(Clone, Copy)]
struct Interface {
    ip: Ipv4Addr,
    /// As a VPN's tunnel is.
    is_point_to_point: bool,
}

/// The likeliest first.
pub(super) fn local_addresses() -> Vec<Ipv4Addr> {
    let all = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = all.iter().filter(|it| it.is_oper_up() && !it.is_loopback() && !it.is_link_local());
    let interfaces = usable.filter_map(|it| match it.ip() {
        IpAddr::V4(ip) => Some(Interface { ip, is_point_to_point: it.is_p2p() }),
        IpAddr::V6(_) => None,
    });
    ranked(interfaces.collect(), source_of_the_default_route().ok())
}

/// Connecting a UDP socket only looks up the route. Nothing is sent.
fn source_of_the_default_route() -> io::Result<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
    socket.connect(FAR_AWAY)?;
    Ok(socket.local_addr()?.ip())
}

fn ranked(mut interfaces: Vec<Interface>, default: Option<IpAddr>) -> Vec<Ipv4Addr> {
    interfaces.sort_by_key(|&Interface { ip, is_point_to_point }| {
        let is_default = default == Some(ip.into());
        // The rest decides when a VPN has taken the default route. A machine is the router of its own virtual
        // networks, homes mostly use 192.168 and then 10, and containers take 172.16.
        let is_router = ip.octets()[3] == 1;
        let range = match ip.octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            _ => 2,
        };
        (is_point_to_point, !is_default, is_router, range)
    });
    interfaces.into_iter().map(|interface| interface.ip).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const WIFI: Interface = Interface { ip: Ipv4Addr::new(172, 20, 10, 4), is_point_to_point: false };
    const CABLE: Interface = Interface { ip: Ipv4Addr::new(10, 0, 0, 7), is_point_to_point: false };
    const VIRTUAL: Interface = Interface { ip: Ipv4Addr::new(192, 168, 56, 1), is_point_to_point: false };
    const VPN: Interface = Interface { ip: Ipv4Addr::new(192, 168, 200, 2), is_point_to_point: true };

    #[test]
    fn the_default_route_comes_first_unless_it_is_a_tunnel() {
        for (default, order) in [
            (Some(WIFI), [WIFI, CABLE, VIRTUAL, VPN]),
            (Some(VPN), [CABLE, WIFI, VIRTUAL, VPN]),
            (None, [CABLE, WIFI, VIRTUAL, VPN]),
        ] {
            let found = ranked(vec![VPN, VIRTUAL, WIFI, CABLE], default.map(|it| it.ip.into()));
            assert_eq!(found, order.map(|it| it.ip));
        }
    }
}
