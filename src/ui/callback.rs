//! Systems that are kept in a component or a command, and run on demand.
//!
//! Like a run condition, each names what it reads in its parameters. Bevy's one-shot systems would
//! have to be registered with the world before a bundle could hold them.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::{
    ecs::system::{BoxedSystem, ReadOnlySystemParam, SystemParam, SystemParamItem, SystemState},
    prelude::*,
};

pub(crate) struct Callback<T>(Arc<dyn Fn(&mut World) -> Result<T> + Send + Sync>);

type BoxedFunction<P, T> = Box<dyn FnMut(SystemParamItem<P>) -> T + Send + Sync>;

impl<T> Clone for Callback<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: 'static> Callback<T> {
    pub(super) fn from_fn(run: impl Fn(&mut World) -> Result<T> + Send + Sync + 'static) -> Self {
        Self(Arc::new(run))
    }

    /// The function is boxed first, so that all those with the same parameters share this code. As
    /// Bevy systems, hundreds of closures would each compile their own.
    fn from_function<P: SystemParam + 'static>(function: BoxedFunction<P, T>) -> Self {
        let state = Mutex::new((function, None));
        Self::from_fn(move |world| {
            let (function, parameters) = &mut *state.lock().unwrap_or_else(PoisonError::into_inner);
            let parameters = parameters.get_or_insert_with(|| SystemState::<P>::new(world));
            let value = function(parameters.get_mut(world)?);
            parameters.apply(world);
            Ok(value)
        })
    }

    fn from_system(system: BoxedSystem<(), T>) -> Self {
        let state = Mutex::new((system, false));
        Self::from_fn(move |world| {
            let (system, is_initialised) =
                &mut *state.lock().unwrap_or_else(PoisonError::into_inner);
            if !std::mem::replace(is_initialised, true) {
                system.initialize(world);
            }
            system.run((), world).map_err(|error| error.to_string().into())
        })
    }

    pub(super) fn run(&self, world: &mut World) -> Result<T> {
        self.0(world)
    }

    pub(super) fn with_world<U: 'static>(
        self,
        convert: impl Fn(&World, T) -> U + Send + Sync + 'static,
    ) -> Callback<U> {
        Callback::from_fn(move |world| self.run(world).map(|value| convert(world, value)))
    }

    pub(super) fn map<U: 'static>(self, convert: fn(T) -> U) -> Callback<U> {
        Callback::from_fn(move |world| self.run(world).map(convert))
    }
}

/// A read-only system that works out a `T`.
pub(crate) trait Getter<T, Marker> {
    fn into_callback(self) -> Callback<T>;
}

impl<T: 'static, M, F> Getter<T, (M,)> for F
where
    F: SystemParamFunction<M, In = (), Out = T, Param: ReadOnlySystemParam + 'static>,
{
    fn into_callback(mut self) -> Callback<T> {
        Callback::from_function::<F::Param>(Box::new(move |parameters| self.run((), parameters)))
    }
}

/// Marks the getters that Bevy's combinators make, such as `not` and `or_else`.
pub(crate) struct Combined;

impl<T: 'static, S: ReadOnlySystem<In = (), Out = T>> Getter<T, Combined> for S {
    fn into_callback(self) -> Callback<T> {
        Callback::from_system(Box::new(self))
    }
}

impl<T> Getter<T, ()> for Callback<T> {
    fn into_callback(self) -> Self {
        self
    }
}

/// A system that answers a click or a key.
pub(crate) trait Handler<Marker> {
    fn into_handler(self) -> Callback<()>;
}

impl<M, F: SystemParamFunction<M, In = (), Out = (), Param: 'static>> Handler<(M,)> for F {
    fn into_handler(mut self) -> Callback<()> {
        Callback::from_function::<F::Param>(Box::new(move |parameters| self.run((), parameters)))
    }
}

impl Handler<()> for Callback<()> {
    fn into_handler(self) -> Self {
        self
    }
}

impl Command for Callback<()> {
    type Out = Result;

    fn apply(self, world: &mut World) -> Result {
        self.run(world)
    }
}
