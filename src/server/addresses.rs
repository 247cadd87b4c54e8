//! The addresses at which a phone may find this computer.

use std::net::IpAddr;

/// In the names of interfaces that containers and virtual machines make for themselves.
const VIRTUAL: [&str; 9] =
    ["docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "virtualbox", "vmware", "hyper-v"];

/// The likeliest comes first. There are none without a network.
pub(super) fn local_addresses() -> Vec<IpAddr> {
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|interface| {
        interface.is_oper_up()
            && !interface.is_loopback()
            && !matches!(interface.ip(), IpAddr::V6(ip) if ip.is_unicast_link_local())
    });
    interfaces.sort_by_key(|interface| rank(&interface.name, interface.ip()));
    interfaces.iter().map(if_addrs::Interface::ip).collect()
}

/// A home network comes before an office's, and either before a VPN's or a container's.
fn rank(interface: &str, ip: IpAddr) -> (bool, bool, bool, u8) {
    let name = interface.to_lowercase();
    let is_tunnel = ["tun", "utun", "tap", "wg", "zt"].iter().any(|start| name.starts_with(start));
    // Windows may call a virtual adapter just "Ethernet 2", but the computer is that network's gateway.
    let is_gateway = matches!(ip, IpAddr::V4(ip) if ip.octets()[3] == 1);
    let range = match ip {
        IpAddr::V4(ip) if ip.octets()[..2] == [192, 168] => 0,
        IpAddr::V4(ip) if ip.is_private() => 1,
        IpAddr::V4(ip) if ip.is_link_local() => 3,
        _ => 2,
    };
    (VIRTUAL.iter().any(|part| name.contains(part)), is_tunnel, is_gateway || range == 3, range)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wifi_comes_before_a_vpn_or_a_container() {
        let in_order = [
            ("wlan0", "192.168.1.20"),
            ("eth0", "10.0.0.7"),
            ("tailscale0", "100.101.1.5"),
            ("Ethernet 2", "192.168.56.1"),
            ("eth1", "169.254.3.3"),
            ("wg0", "192.168.7.2"),
            ("virbr0", "192.168.122.1"),
            ("docker0", "172.17.0.1"),
        ];
        let ranks = in_order.map(|(name, ip)| rank(name, ip.parse().unwrap()));
        assert!(ranks.is_sorted_by(|one, other| one < other), "{ranks:?}");
    }
}
