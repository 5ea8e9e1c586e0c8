#!/bin/bash
# PID 1 of the cloud. Usage: init.sh seed|serve
set -euo pipefail
mode=$1
declare -A ports=(
  [keystone]=5000 [placement]=8778 [glance]=9292 [neutron]=9696
  [nova]=8774 [cinder]=8776 [octavia]=9876 [designate]=9001
)
declare -A daemons=()

spawn() {
  "${@:2}" >"/state/log/$1.log" 2>&1 &
  daemons[$!]=$1
}

fail_if_a_daemon_died() {
  for pid in "${!daemons[@]}"; do
    kill -0 "$pid" 2>/dev/null && continue
    tail -n 15 "/state/log/${daemons[$pid]}.log"
    echo "${daemons[$pid]} exited"
    exit 1
  done
}

await_port() {
  until (: <>"/dev/tcp/127.0.0.1/$1") 2>/dev/null; do
    fail_if_a_daemon_died
    sleep 0.2
  done
}

write_configuration() {
  for service in "${!ports[@]}"; do
    mkdir -p "/state/etc/$service" "/state/$service"
    sed -e "s/@SERVICE@/$service/" -e '/^@CREDENTIALS@$/{r /lab/etc/credentials.conf' -e 'd}' \
      /lab/etc/{common,"$service"}.conf >"/etc/$service/$service.conf"
  done
  mv /etc/glance/glance{,-api}.conf
  cp /unpacked/usr/share/glance-common/glance-api-paste.ini /etc/glance/
  for service in neutron nova cinder designate; do
    cp "/unpacked/usr/share/$service-common/api-paste.ini" "/etc/$service/"
  done
}

create_schemas() {
  for database in "${!ports[@]}" nova_api nova_cell0; do
    mariadb -h 127.0.0.1 -e "CREATE DATABASE $database CHARACTER SET utf8mb3"
  done
  neutron-db-manage --config-file /etc/neutron/neutron.conf upgrade heads &
  local neutron=$!
  keystone-manage db_sync
  keystone-manage fernet_setup --keystone-user root --keystone-group root
  keystone-manage credential_setup --keystone-user root --keystone-group root
  keystone-manage bootstrap --bootstrap-password lab --bootstrap-region-id RegionOne \
    --bootstrap-{public,internal}-url=http://198.51.100.10:5000/v3
  placement-manage db sync
  glance-manage db sync
  nova-manage api_db sync
  nova-manage cell_v2 map_cell0
  nova-manage cell_v2 create_cell --name cell1
  nova-manage db sync
  cinder-manage db sync
  octavia-db-manage --config-file /etc/octavia/octavia.conf upgrade head
  designate-manage database sync
  wait "$neutron"
  # Octavia signs a certificate for each amphora, even an imaginary one.
  openssl req -quiet -x509 -newkey rsa:2048 -noenc -days 3650 -subj /CN=lab \
    -keyout /state/octavia/ca.key -out /state/octavia/ca.pem
}

mkdir -p /state/log
write_configuration
mariadb_options=(--no-defaults --user=root --datadir=/state/mariadb
  --innodb-log-file-size=16M --innodb-file-per-table=0)
[ "$mode" = serve ] || mariadb-install-db "${mariadb_options[@]}" --skip-test-db
# The data is disposable, so durability is traded for speed. Snapshot isolation,
# on by default in this MariaDB, makes concurrent Octavia requests fail with 500.
spawn mariadb mariadbd "${mariadb_options[@]}" --bind-address=127.0.0.1 \
  --socket=/run/mariadb.sock --skip-grant-tables --skip-name-resolve \
  --max-connections=500 --innodb-flush-log-at-trx-commit=0 --innodb-doublewrite=0 --debug-no-sync \
  --innodb-snapshot-isolation=0
await_port 3306
[ "$mode" = serve ] || create_schemas

spawn keystone python3 /lab/serve.py keystone 5000
if [ "$mode" = seed ]; then
  await_port 5000
  python3 /lab/seed.py identity
fi
for service in "${!ports[@]}"; do
  [ "$service" = keystone ] || spawn "$service" python3 /lab/serve.py "$service" "${ports[$service]}"
done
for port in "${ports[@]}"; do await_port "$port"; done

if [ "$mode" = seed ]; then
  python3 /lab/seed.py resources
  # A clean shutdown spares each later start the crash recovery.
  mariadb -h 127.0.0.1 -e SHUTDOWN
  for pid in "${!daemons[@]}"; do
    [ "${daemons[$pid]}" != mariadb ] || wait "$pid"
  done
  exit
fi

touch /state/ready
# A lab that lacks one of its services would only produce confusing time-outs.
wait -n "${!daemons[@]}" || true
fail_if_a_daemon_died
