//! What programs written against a release rely on.

use armorlab::Id;
use armorlab::armor::*;
use armorlab::durability::*;

#[test]
fn ids_survive_a_format_that_stores_their_index() {
    fn check<T: Id + std::fmt::Debug + serde::Serialize + serde::de::DeserializeOwned>() {
        let bytes = postcard::to_allocvec(T::ALL).unwrap();
        assert_eq!(postcard::from_bytes::<Vec<T>>(&bytes).unwrap(), T::ALL);
    }
    check::<Material>();
    check::<Threat>();
    check::<Edition>();
    check::<Item>();
    check::<armorlab::ErrorCode>();
    assert_eq!(serde_json::to_string(&Material::Iron).unwrap(), "\"iron\"");
}
