//! The three shapes of public data (ids, inputs and results), each with its traits declared once.

/// A closed set of names, such as the armor materials.
pub trait Id: Copy + PartialEq + 'static {
    /// The set's name, under which a language lists its translations.
    const GROUP: &'static str;
    /// Every member, in display order.
    const ALL: &'static [Self];
    /// The ids of [`Id::ALL`], in the same order.
    const IDS: &'static [&'static str];

    /// The id, which is the game's own where the game has one.
    ///
    /// ```
    /// use armorlab::{Id, minecraft::Material};
    ///
    /// assert_eq!(Material::Golden.id(), "golden");
    /// ```
    fn id(self) -> &'static str;

    /// The member with exactly this id.
    ///
    /// ```
    /// use armorlab::{Id, minecraft::Material};
    ///
    /// assert_eq!((Material::from_id("golden"), Material::from_id("gold")), (Some(Material::Golden), None));
    /// ```
    fn from_id(id: &str) -> Option<Self> {
        place_of(id, Self::IDS).map(|place| Self::ALL[place])
    }

    /// The ids of the members that pass a test.
    ///
    /// ```
    /// use armorlab::{Id, minecraft::{Material, Slot}};
    ///
    /// assert_eq!(Material::ids_where(|material| material.piece(Slot::Chest).is_some_and(|piece| piece.toughness() > 0)), ["diamond", "netherite"]);
    /// ```
    fn ids_where(test: impl Fn(Self) -> bool) -> Vec<&'static str> {
        ids_at(Self::IDS, &|place| test(Self::ALL[place]))
    }
}

// These two are not generic, so that a wasm file holds each once.

pub(crate) fn place_of(id: &str, ids: &[&str]) -> Option<usize> {
    // Counted by hand, with the lengths first: in a build for size, each step of an iterator is a call, as is `==`.
    let mut place = 0;
    while place < ids.len() {
        if ids[place].len() == id.len() && ids[place] == id {
            return Some(place);
        }
        place += 1;
    }
    None
}

fn ids_at(ids: &[&'static str], is_wanted: &dyn Fn(usize) -> bool) -> Vec<&'static str> {
    (0..ids.len()).filter(|&place| is_wanted(place)).map(|place| ids[place]).collect()
}

/// Writes a text that lives for ever. To JavaScript it goes as a variant's name, which is decoded once and not on every call.
pub(crate) fn serialize_id<S: serde::Serializer>(id: &&'static str, serializer: S) -> Result<S::Ok, S::Error> {
    if cfg!(all(feature = "web", target_arch = "wasm32")) {
        serializer.serialize_unit_variant("", 0, id)
    } else {
        serializer.serialize_str(id)
    }
}

pub(crate) fn serialize_ids<S: serde::Serializer>(ids: &[&'static str], serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(serde::Serialize)]
    struct Known(#[serde(serialize_with = "serialize_id")] &'static str);

    serializer.collect_seq(ids.iter().map(|id| Known(id)))
}

/// Declares an [`Id`] enum, optionally with a row of game data for each member.
macro_rules! ids {
    ($(#[$meta:meta])* pub enum $name:ident($group:literal): $row:ty {
        $($variant:ident = $id:tt => $data:expr,)+
    }) => {
        ids! { $(#[$meta])* pub enum $name($group) { $($variant = $id,)+ } }

        impl $name {
            const fn row(self) -> &'static $row {
                static ROWS: &[$row] = &[$($data),+];
                &ROWS[self as usize]
            }
        }
    };
    ($(#[$meta:meta])* pub enum $name:ident($group:literal) { $($(#[$doc:meta])* $variant:ident = $id:tt,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$doc])* #[doc = ""] #[doc = concat!("Id: `", $id, "`.")] #[serde(rename = $id)] $variant,)+
        }

        impl $crate::Id for $name {
            const GROUP: &'static str = $group;
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const IDS: &'static [&'static str] = &[$($id),+];

            fn id(self) -> &'static str {
                Self::IDS[self as usize]
            }
        }

        // Not derived: a derive writes code for each member, which weighs on the wasm files.
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
                serializer.serialize_unit_variant(stringify!($name), *self as u32, $crate::Id::id(*self))
            }
        }
    };
}

/// Marks a struct that callers fill in. Every field is optional, in JSON and in TypeScript.
macro_rules! input {
    ($(#[$meta:meta])* pub struct $name:ident { $($(#[$field_meta:meta])* pub $field:ident: $kind:ty,)+ }) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        $(#[$meta])*
        ///
        /// A field that is left out takes its default.
        #[serde(default, deny_unknown_fields, rename_all = "camelCase")]
        pub struct $name {$(
            $(#[$field_meta])*
            #[cfg_attr(feature = "typescript", ts(optional = nullable))]
            pub $field: $kind,
        )+}
    };
}

/// Gives an input that may grow its chainable setters, since callers cannot write it as a literal.
macro_rules! setters {
    ($name:ident { $($setter:ident -> $field:ident: $kind:ty),+ }) => {
        impl $name {$(
            #[doc = concat!(
                "The same with another [`", stringify!($field), "`](field@Self::", stringify!($field), ")."
            )]
            #[must_use]
            pub fn $setter(self, $field: $kind) -> Self {
                Self { $field: $field.into(), ..self }
            }
        )+}
    };
}

/// Marks a struct that the crate returns.
macro_rules! output {
    ($item:item) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        #[non_exhaustive]
        $item
    };
}
