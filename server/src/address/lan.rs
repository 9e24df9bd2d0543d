//! Guesses which of this machine's addresses a phone on the same Wi-Fi can reach.

use std::net::{IpAddr, Ipv4Addr};

/// How the interfaces of containers, virtual machines and VPNs begin their names.
const VIRTUAL_PREFIXES: &[&str] = &[
    "br-",
    "bridge",
    "cni",
    "docker",
    "lxc",
    "lxd",
    "podman",
    "ppp",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "wg",
    "zt",
];

pub fn best_address() -> Option<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let running = interfaces.iter().filter(|each| each.is_oper_up());
    best_of(running.filter_map(|each| match each.ip() {
        IpAddr::V4(ip) => Some((each.name.as_str(), ip)),
        IpAddr::V6(_) => None,
    }))
}

fn best_of<'a>(interfaces: impl Iterator<Item = (&'a str, Ipv4Addr)>) -> Option<Ipv4Addr> {
    interfaces
        .filter(|(_, ip)| !ip.is_loopback() && !ip.is_link_local())
        .min_by_key(|(name, ip)| (is_virtual(name), !ip.is_private()))
        .map(|(_, ip)| ip)
}

fn is_virtual(interface: &str) -> bool {
    let name = interface.to_lowercase();
    VIRTUAL_PREFIXES.iter().any(|each| name.starts_with(each))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best(interfaces: &[(&str, [u8; 4])]) -> Option<[u8; 4]> {
        best_of(interfaces.iter().map(|&(name, ip)| (name, ip.into()))).map(|ip| ip.octets())
    }

    #[test]
    fn a_real_private_interface_beats_the_rest() {
        let interfaces = [
            ("docker0", [172, 17, 0, 1]),
            ("wg0", [10, 8, 0, 2]),
            ("eth0", [203, 0, 113, 7]),
            ("wlan0", [192, 168, 1, 5]),
        ];
        assert_eq!(best(&interfaces), Some([192, 168, 1, 5]));
    }

    #[test]
    fn a_vpn_is_better_than_nothing() {
        let interfaces = [("lo", [127, 0, 0, 1]), ("wg0", [10, 8, 0, 2])];
        assert_eq!(best(&interfaces), Some([10, 8, 0, 2]));
    }

    #[test]
    fn loopback_and_self_assigned_addresses_are_no_use() {
        let interfaces = [("lo", [127, 0, 0, 1]), ("eth0", [169, 254, 3, 4])];
        assert_eq!(best(&interfaces), None);
    }
}
