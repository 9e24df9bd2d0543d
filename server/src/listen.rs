//! Opens a port, or says what to do about it.

use std::{io, net::SocketAddr};

use tokio::net::{TcpListener, TcpSocket};

/// After a restart, everyone reconnects at once. The system lowers this to its own ceiling.
const BACKLOG: u32 = 65_535;

#[derive(Debug, thiserror::Error)]
#[error("cannot listen on {address}: {cause}. {} with {flag}", remedy(cause))]
pub struct ListenError {
    address: SocketAddr,
    flag: &'static str,
    cause: io::Error,
}

/// `flag` is the setting that `address` came from. Also returns the address that was given out,
/// which differs for port 0.
pub fn listen(
    address: SocketAddr,
    flag: &'static str,
) -> Result<(TcpListener, SocketAddr), ListenError> {
    bind(address).map_err(|cause| ListenError {
        address,
        flag,
        cause,
    })
}

fn bind(address: SocketAddr) -> io::Result<(TcpListener, SocketAddr)> {
    let socket = match address {
        SocketAddr::V4(_) => TcpSocket::new_v4()?,
        SocketAddr::V6(_) => TcpSocket::new_v6()?,
    };
    // Lets a restart take the port at once. On Windows it would let two servers share it.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    let bound = socket.local_addr()?;
    Ok((socket.listen(BACKLOG)?, bound))
}

fn remedy(cause: &io::Error) -> &'static str {
    match cause.kind() {
        io::ErrorKind::AddrInUse => "Stop the program that has this port, or choose another",
        io::ErrorKind::PermissionDenied => "Low ports need privileges: choose one from 1024 up",
        io::ErrorKind::AddrNotAvailable => "Choose 0.0.0.0 or one of this machine's addresses",
        _ => "Choose another address",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tests may run as root, who is never refused a port.
    #[test]
    fn a_privileged_port_has_its_own_remedy() {
        let error = ListenError {
            address: "127.0.0.1:80".parse().unwrap(),
            flag: "--listen",
            cause: io::ErrorKind::PermissionDenied.into(),
        };
        assert!(error.to_string().ends_with("from 1024 up with --listen"));
    }
}
