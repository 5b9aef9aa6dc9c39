//! IndexedDB as a database of bytes, and the channel on which tabs tell each other of their writes.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    BroadcastChannel, DomException, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode,
};
use web_time::Instant;

use super::waiting::called_back;
use super::{bytes, dom};
use crate::storage::{Batch, Database, Reply, StorageError};

const NAME: &str = "maze-escape";
const STORE: &str = "records";
/// A larger value goes in as a blob, which the browser need not copy on the page's thread.
const LARGEST_ARRAY: usize = 2 << 20;
/// Some browsers never answer a request to open, and the page must still start.
const OPEN_TIMEOUT: Duration = Duration::from_secs(5);
/// After such a wait, requests fail at once for this long.
const REST: Duration = Duration::from_secs(30);

pub struct IndexedDb {
    /// If not, it acts as if storage were blocked.
    is_allowed: bool,
    connection: RefCell<Option<IdbDatabase>>,
    timed_out: Cell<Option<Instant>>,
    news: Option<BroadcastChannel>,
}

impl From<JsValue> for StorageError {
    fn from(error: JsValue) -> Self {
        match error.dyn_ref().map(DomException::name).as_deref() {
            Some("QuotaExceededError") => Self::Full,
            Some("VersionError") => Self::Newer,
            _ => Self::Blocked,
        }
    }
}

impl IndexedDb {
    pub fn new(is_allowed: bool) -> Self {
        let news = is_allowed.then(|| BroadcastChannel::new(NAME).ok()).flatten();
        Self { is_allowed, connection: RefCell::default(), timed_out: Cell::default(), news }
    }

    /// Each message is the key that guarded another tab's write.
    pub fn news(&self) -> Option<BroadcastChannel> {
        self.news.clone()
    }

    /// The browser may have closed the connection since the last transaction.
    async fn begin(&self, mode: IdbTransactionMode) -> Result<IdbObjectStore, JsValue> {
        let begin =
            |database: &IdbDatabase| database.transaction_with_str_and_mode(STORE, mode)?.object_store(STORE);
        if let Some(Ok(store)) = self.connection.borrow().as_ref().map(begin) {
            return Ok(store);
        } else if !self.is_allowed || self.timed_out.get().is_some_and(|then| then.elapsed() < REST) {
            return Err(JsValue::NULL);
        }
        let began = Instant::now();
        let database = connect()
            .await
            .inspect_err(|_| self.timed_out.set((began.elapsed() > OPEN_TIMEOUT / 2).then(Instant::now)))?;
        begin(self.connection.borrow_mut().insert(database))
    }

    async fn write(&self, Batch { guard: (guard, expected), changes }: Batch) -> Result<bool, JsValue> {
        // Before the transaction, which ends as soon as anything else is awaited.
        let mut values = Vec::new();
        for (_, bytes) in &changes {
            values.push(match bytes {
                Some(bytes) if bytes.len() > LARGEST_ARRAY => bytes::to_blob(bytes, "").await?.into(),
                Some(bytes) => Uint8Array::from(&bytes[..]).into(),
                None => JsValue::UNDEFINED,
            });
        }
        let store = self.begin(IdbTransactionMode::Readwrite).await?;
        let found = result(&store.get(&guard.as_str().into())?).await?;
        if found.dyn_ref().map(Uint8Array::to_vec) != expected {
            return Ok(false);
        }
        let transaction = store.transaction();
        for ((key, bytes), value) in changes.iter().zip(values) {
            let request = if bytes.is_some() {
                store.put_with_key(&value, &key.into())
            } else {
                store.delete(&key.into())
            };
            request.inspect_err(|_| _ = transaction.abort())?;
        }
        let end = called_back(&mut |succeed, fail| {
            transaction.set_oncomplete(Some(succeed));
            transaction.set_onabort(Some(fail));
        });
        end.await.map_err(|_| JsValue::from(transaction.error()))?;
        self.news.iter().for_each(|news| _ = news.post_message(&guard.as_str().into()));
        Ok(true)
    }
}

impl Database for IndexedDb {
    fn keys(&self, prefix: String) -> Reply<'_, Vec<String>> {
        Box::pin(async move {
            let range = IdbKeyRange::bound(&prefix.as_str().into(), &format!("{prefix}\u{ffff}").into())?;
            let request = self.begin(IdbTransactionMode::Readonly).await?.get_all_keys_with_key(&range)?;
            Ok(Array::from(&result(&request).await?).iter().filter_map(|key| key.as_string()).collect())
        })
    }

    fn get(&self, keys: Vec<String>) -> Reply<'_, Vec<Option<Vec<u8>>>> {
        Box::pin(async move {
            let store = self.begin(IdbTransactionMode::Readonly).await?;
            let requests: Vec<_> = keys.iter().map(|key| store.get(&key.into())).collect::<Result<_, _>>()?;
            // Requests end in the order in which they were made.
            if let Some(last) = requests.last() {
                result(last).await?;
            }
            let mut values = Vec::new();
            for request in requests {
                let value = request.result()?;
                values.push(match value.dyn_ref() {
                    Some(blob) => Some(bytes::from_blob(blob).await?),
                    None => value.dyn_ref().map(Uint8Array::to_vec),
                });
            }
            Ok(values)
        })
    }

    fn write(&self, batch: Batch) -> Reply<'_, bool> {
        Box::pin(async { Ok(Self::write(self, batch).await?) })
    }
}

async fn connect() -> Result<IdbDatabase, JsValue> {
    let request = dom::window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(NAME, 1)?;
    let opening = request.clone();
    let create = move |_: &_| {
        _ = opening.result().map(|it| it.unchecked_into::<IdbDatabase>().create_object_store(STORE))
    };
    EventListener::once(&request, "upgradeneeded", create).forget();
    let end = called_back(&mut |succeed, fail| {
        request.set_onsuccess(Some(succeed));
        request.set_onerror(Some(fail));
        _ = dom::window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(fail, OPEN_TIMEOUT.as_millis() as i32);
    });
    end.await.map_err(|_| JsValue::from(request.error().ok().flatten()))?;
    let database: IdbDatabase = request.result()?.unchecked_into();
    // An open connection would keep a later release from upgrading the database.
    let outdated = database.clone();
    EventListener::once(&database, "versionchange", move |_| outdated.close()).forget();
    Ok(database)
}

async fn result(request: &IdbRequest) -> Result<JsValue, JsValue> {
    let end = called_back(&mut |succeed, fail| {
        request.set_onsuccess(Some(succeed));
        request.set_onerror(Some(fail));
    });
    end.await?;
    request.result()
}
