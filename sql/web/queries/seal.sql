-- Leave SQL nothing but the warehouse, which is open already. It lasts until the file is closed.
set autoinstall_known_extensions = false;
set autoload_known_extensions = false;
set allow_persistent_secrets = false;
set enable_external_access = false;
