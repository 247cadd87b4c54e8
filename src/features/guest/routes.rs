//! The routes that a page can call. Each is a system, which any feature may add.

use std::time::Duration;

use axum::{
    extract::Query,
    http::{Method, StatusCode, Uri},
};
use bevy::prelude::*;
use serde::de::DeserializeOwned;

use crate::server::{Call, Reply};

/// A route's input.
pub(crate) struct PhoneCall<T> {
    pub phone: Entity,
    pub body: T,
    uri: Uri,
    /// Whether it has come through a proxy.
    pub(super) is_far: bool,
    /// By the server's own count.
    pub(super) received: Duration,
}

impl<T> PhoneCall<T> {
    pub(crate) fn query<Q: DeserializeOwned>(&self) -> Result<Q, StatusCode> {
        Query::try_from_uri(&self.uri)
            .map(|Query(query)| query)
            .map_err(|_| StatusCode::BAD_REQUEST)
    }
}

/// A route's output.
pub(crate) type Answer = Result<Reply, StatusCode>;

struct Route {
    method: Method,
    path: &'static str,
    /// `None` if the call's body is not of this route's type.
    run: Box<dyn Fn(&mut World, Entity, &Call) -> Option<Answer> + Send + Sync>,
}

#[derive(Resource, Default)]
pub(super) struct Routes(Vec<Route>);

impl Routes {
    /// Each comes once. The poll is the server's own.
    pub(super) fn forwarded(&self) -> Vec<(Method, &'static str)> {
        let mut routes = Vec::from_iter(self.0.iter().map(|it| (it.method.clone(), it.path)));
        routes.retain(|&(_, path)| path != "/poll");
        routes.sort_by_key(|&(_, path)| path);
        routes.dedup();
        routes
    }

    pub(super) fn answer(&self, world: &mut World, phone: Entity, call: &Call) -> Reply {
        let mut routes = self.0.iter().rev().filter(|route| route.path == call.uri.path());
        let answer = routes.find_map(|route| (route.run)(world, phone, call));
        answer.unwrap_or(Err(StatusCode::UNPROCESSABLE_ENTITY)).unwrap_or_else(Reply::Status)
    }
}

pub(crate) trait AddRoute {
    /// Several systems may share a path. A call goes to the last whose type its body has, and the
    /// body of a `GET` is `()`.
    fn add_route<T: DeserializeOwned + 'static, M>(
        &mut self,
        method: Method,
        path: &'static str,
        system: impl IntoSystem<In<PhoneCall<T>>, Answer, M> + 'static,
    ) -> &mut Self;
}

impl AddRoute for App {
    fn add_route<T: DeserializeOwned + 'static, M>(
        &mut self,
        method: Method,
        path: &'static str,
        system: impl IntoSystem<In<PhoneCall<T>>, Answer, M> + 'static,
    ) -> &mut Self {
        let system = self.register_system(system);
        let run = Box::new(move |world: &mut World, phone, call: &Call| {
            let (body, uri) = (T::deserialize(&call.body).ok()?, call.uri.clone());
            let input =
                PhoneCall { phone, body, uri, is_far: call.is_far, received: call.received };
            Some(
                world
                    .run_system_with(system, input)
                    .unwrap_or(Err(StatusCode::INTERNAL_SERVER_ERROR)),
            )
        });
        self.world_mut().get_resource_or_init::<Routes>().0.push(Route { method, path, run });
        self
    }
}
