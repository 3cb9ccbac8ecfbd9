-- Leave SQL nothing but the warehouse, which is open already. It lasts until the file is closed.
-- External access alone would leave the warehouse's own file and the temporary folder readable.
set temp_directory = '';
set autoinstall_known_extensions = false;
set autoload_known_extensions = false;
set allow_persistent_secrets = false;
set enable_external_access = false;
set disabled_filesystems = 'LocalFileSystem';
set lock_configuration = true;
